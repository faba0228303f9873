/**
 * A request that the host's Content-Security-Policy forbids fails just as one without a connection does.
 * Only an event tells them apart, and it may come a moment after the failure.
 */
export function watchPolicy(scope: EventTarget, folder: string): () => Promise<"forbidden" | "network"> {
  let forbidden = false;
  scope.addEventListener("securitypolicyviolation", (event) => {
    const { blockedURI, disposition } = event as SecurityPolicyViolationEvent;
    forbidden ||= disposition === "enforce" && blockedURI.startsWith(folder);
  });
  return async () => {
    await new Promise((resolve) => setTimeout(resolve, 100));
    return forbidden ? "forbidden" : "network";
  };
}
