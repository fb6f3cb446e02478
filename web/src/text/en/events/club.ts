export default {
  'club.lead':
    'Run a tournament for a class or a club, on phones, on real sets, or both. Nobody needs an account.',
  'club.step.make': 'Make an event: choose the game, the format and the clock.',
  'club.step.join': 'Show its QR code. Players scan it and choose a nickname.',
  'club.step.play':
    'Start a round. Each phone opens its own game, and you enter the results from real sets.',
  'club.name': 'Name of the club or class',
  'club.nameHint': 'It keeps its players and their ratings from one event to the next.',
  'club.another': 'Start another club',
  'club.open': 'Ladder and members',
  'club.events': 'Events',
  'club.running': 'Open',
  'club.members': 'Members',
  'club.invite': 'Invite or rename',
  'club.join': 'Join the ladder',
  'club.save': 'Save',
  'club.retired': 'Leave off the ladders',
  'club.ladder': 'Ladder',
  'club.ladderText':
    'Glicko-2 ratings, from 1500. A “?” marks one that needs more games; the true strength is probably within the margin.',
  'club.botsText': 'The computer’s levels were rated against each other in {game}.',
  'club.fixed': 'fixed',
  'club.play': 'Play for the ladder',
  'club.playText':
    'A rated game of {game}, with the usual rules and no hints or take-backs. Sides go by lot.',
  'club.challenge': 'Challenge',
  'club.challenge.playing': 'Your game of {game} with {names} is under way.',
  'club.challenge.waiting': 'Waiting for {names} to accept a game of {game}.',
  'club.challenge.offered': 'You are invited to a rated game of {game} with {names}.',
  'club.link.member': 'Your link',
  'club.link.memberText':
    'This link is you: whoever has it plays under your name. Keep it to use another device.',
  'club.link.organiser': 'Organiser’s link',
  'club.link.organiserText':
    'Whoever has this link runs the club. Keep it somewhere safe, and off the projector.',
  'club.link.forget': 'Forget it on this device',
  'club.link.forgetHint':
    'On a shared device, save the link first, then have the device forget it.',
  'club.link.new': 'Make a private link',
  'club.link.newHint':
    'For a lost or flat phone. The old link stops working, and a game under way moves to the new one.',
  'club.link.issued': 'Show this only to {name}.',
  'club.key.member': 'Continue as {name}',
  'club.key.organiser': 'Continue as the organiser',
  'club.key.replaces': 'This browser has another link for this club, and will forget it.',
  'club.key.dead': 'This link no longer works. Ask the organiser for a new one.',
} as const;
