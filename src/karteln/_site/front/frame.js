export function startFrame() {}
