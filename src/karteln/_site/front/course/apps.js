export const courseApps = {};
