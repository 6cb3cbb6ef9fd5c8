export { Board } from './Board.tsx';
export { BoardThumbnail } from './BoardThumbnail.tsx';
