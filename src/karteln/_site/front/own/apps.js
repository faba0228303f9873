export const ownApps = {};
