export const teachingApps = {};
