export { turnwright } from '../vite/app.ts';
