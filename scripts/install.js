import { install } from './checkout.js';

install();
