// Keeps a scene's Drawings in step with those that Python asks for. Each of ours is flagged with its item.

/** @param {Scene.Implementation} scene */
export const ourDrawings = (scene) => scene.drawings.filter((drawing) => Boolean(drawing.getFlag("pychase", "item")));

/** Only what differs is written. @param {Scene.Implementation} scene @param {Record<string, object>} wanted */
export async function syncDrawings(scene, wanted) {
  const standing = new Map(ourDrawings(scene).map((drawing) => [drawing.getFlag("pychase", "item"), drawing]));
  const stale = ourDrawings(scene).filter((drawing) => {
    const item = drawing.getFlag("pychase", "item");
    return !Object.hasOwn(wanted, item) || standing.get(item) !== drawing;
  });
  const [fresh, changed] = /** @type {any[][]} */ ([[], []]);
  for (const [item, data] of Object.entries(wanted)) {
    const [look, drawing] = [JSON.stringify(data), standing.get(item)];
    const flagged = { ...data, flags: { pychase: { item, look } } };
    if (!drawing) fresh.push(flagged);
    else if (drawing.getFlag("pychase", "look") !== look) changed.push({ ...flagged, _id: drawing.id });
  }
  const gone = stale.flatMap(({ id }) => id ?? []);
  if (gone.length) await scene.deleteEmbeddedDocuments("Drawing", gone);
  if (changed.length) await scene.updateEmbeddedDocuments("Drawing", changed);
  if (fresh.length) await scene.createEmbeddedDocuments("Drawing", fresh);
}
