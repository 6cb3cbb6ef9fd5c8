import '../kit/stage/navigator.ts';

// A screen

export {
  HUMAN,
  isAsking,
  type LogLine,
  type MatchClient,
  type Preview,
  peopleIn,
  type Snapshot,
} from '../kit/client.ts';
export type { ScreenParts } from '../kit/default-screen/context.ts';
export {
  type DefaultScreenParts,
  defaultParts,
  defaultScreen,
} from '../kit/default-screen/index.ts';
export type {
  EventAnimator,
  PartProps,
  TabletopController,
  Target,
  TargetState,
} from '../kit/default-screen/parts.ts';
export type { Caption, GameScreen } from '../kit/table.ts';
export type { GlossaryTerm } from '../kit/terms.ts';

// Input

export { BaseController, useController } from '../kit/controller.ts';
export type { BoardCursor } from '../kit/input/cursor.ts';
export { keyName } from '../kit/input/key-names.ts';
export { arrowKeys, type KeyMap, releaseFocus, useKeys } from '../kit/input/keys.ts';
export { type Startable, stopAll } from '../kit/lifecycle.ts';
export type { BoardInput } from '../kit/stage/stage.ts';
export { hoverProps, type Pressable, press, pressProps } from '../kit/widgets/Button.tsx';

// Widgets

export { Button } from '../kit/widgets/Button.tsx';
export { Card } from '../kit/widgets/Card.tsx';
export { Dialog } from '../kit/widgets/Dialog.tsx';
export { Estimate } from '../kit/widgets/Estimate.tsx';
export { Explained } from '../kit/widgets/Explained.tsx';
export { HelpEntries, HelpKeys } from '../kit/widgets/Help.tsx';
export { Badge, Icon } from '../kit/widgets/Icon.tsx';
export { Log, LogEntry } from '../kit/widgets/Log.tsx';
export { Meter } from '../kit/widgets/Meter.tsx';
export { Panel, PlayerPanel } from '../kit/widgets/Panel.tsx';
export { ScrollArea } from '../kit/widgets/ScrollArea.tsx';
export { TallyTable } from '../kit/widgets/TallyTable.tsx';
export { type Tip, Tips } from '../kit/widgets/Tips.tsx';

// The stage

export { type Stand, standInCrowd } from '../kit/crowd.ts';
export { Atlas, textureOf } from '../kit/stage/atlas.ts';
export { Backdrop } from '../kit/stage/backdrop.ts';
export { chipSprite, clearLayer, plateSprite, textSprite } from '../kit/stage/labels.ts';
export { SeatTokens } from '../kit/stage/seat-tokens.ts';
export { type Chart, PixiStage } from '../kit/stage/stage.ts';
export { SQUARE_SIZE, Squares } from '../kit/stage/tiles.ts';
export { Token } from '../kit/stage/token.ts';
export { StageView } from '../kit/widgets/StageView.tsx';

// Painting

export { ICON_BOX, iconOutline } from '../kit/icons.ts';
export { colour } from '../kit/palette.ts';
export {
  type Bounds,
  fillOval,
  fillRoundedRect,
  noise,
  type Pen,
  paintCanvas,
  verticalGradient,
} from '../kit/stage/canvas.ts';
export { frameBounds, paintFrame } from '../kit/stage/frame.ts';
export { hexCentre, hexCorners } from '../kit/stage/hexes.ts';
export { fontOf, paintIcon } from '../kit/stage/labels.ts';
export { sceneryOf } from '../kit/stage/scenery.ts';
export { paintWall } from '../kit/stage/wall.ts';
export { Painting } from '../kit/widgets/Painting.tsx';

// Animation and sound

export { type AnimationClock, Easing } from '../kit/animation-clock.ts';
export { atChosenSpeed } from '../kit/settings.ts';
export { playSound, type Sound } from '../kit/sound.ts';
export {
  announce,
  burst,
  floatText,
  glide,
  missile,
  playEventSound,
  pointBetween,
  ripple,
  shake,
} from '../kit/stage/motion.ts';

// Notices and settings

export { notify, refuse } from '../kit/remark.ts';
export { required } from '../kit/required.ts';
export { type Setting, storedSetting } from '../kit/settings.ts';
