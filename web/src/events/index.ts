// Fetched as one, so that a player who has joined can follow the event through a lost connection.
export { ClubPage } from './club/ClubPage';
export { EventPage } from './EventPage';
export { EventsPage } from './EventsPage';
export { Follower } from './Follower';
