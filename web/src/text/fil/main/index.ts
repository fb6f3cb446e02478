export { default } from '../../en/main';
