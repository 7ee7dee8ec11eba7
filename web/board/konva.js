// Only the parts of Konva that the board uses, to keep a player's download small.

export { Group } from "konva/lib/Group";
export { Layer } from "konva/lib/Layer";
export { Shape } from "konva/lib/Shape";
export { Stage } from "konva/lib/Stage";
export { Easings, Tween } from "konva/lib/Tween";
export { Arrow } from "konva/lib/shapes/Arrow";
export { Circle } from "konva/lib/shapes/Circle";
export { Line } from "konva/lib/shapes/Line";
export { Rect } from "konva/lib/shapes/Rect";
export { Text } from "konva/lib/shapes/Text";
