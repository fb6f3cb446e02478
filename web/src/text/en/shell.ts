export const shell = {
  'app.name': 'Redoubt',
} as const;
