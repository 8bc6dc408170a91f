// Downloads with progress, a check and further tries. The page loads this as a
// script and the worker as a module, so it offers them a global.
"use strict";

globalThis.downloads = {
  Gone: class extends Error {},
  Damaged: class extends Error {},
  fetch: fetch.bind(globalThis), // The worker gives Clang another.

  async get({ url, integrity }, cache, onProgress) {
    const response = await this.fetch(url, { cache });
    if (response.status === 404) throw new this.Gone(url);
    if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
    let done = 0;
    const bytes = await new Response(response.body.pipeThrough(new TransformStream({
      transform(chunk, controller) {
        onProgress(done += chunk.length);
        controller.enqueue(chunk);
      },
    }))).arrayBuffer();
    // fetch could check this itself, but then it would report no progress.
    if (integrity && crypto.subtle) {
      const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
      if (`sha256-${btoa(String.fromCharCode(...digest))}` !== integrity) throw new this.Damaged(url);
    }
    return bytes;
  },

  async patiently(download, isHopeless) {
    const pauses = [200, 1000, 4000]; // milliseconds
    for (let attempt = 0; ; attempt++) {
      try {
        return await download(attempt);
      } catch (error) {
        if (attempt === pauses.length || isHopeless?.(error, attempt)) throw error;
        await new Promise((done) => setTimeout(done, pauses[attempt]));
      }
    }
  },
};
