export { default } from '../../en/arbiter';
