/** Counts the canvases that are made, and the frames that are asked for. */
export function countWork(page) {
  return page.evaluateHandle(() => {
    const work = { canvases: 0, frames: 0 };
    const [create, request] = [document.createElement.bind(document), requestAnimationFrame];
    document.createElement = (tag, ...rest) => {
      work.canvases += Number(tag === 'canvas');
      return create(tag, ...rest);
    };
    window.requestAnimationFrame = (callback) => {
      work.frames++;
      return request(callback);
    };
    return work;
  });
}
