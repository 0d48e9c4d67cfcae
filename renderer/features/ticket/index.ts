export { OpenOrders } from './open-orders.tsx';
export { OrderTicket } from './order-ticket.tsx';
export type { Prefill } from './terms.ts';
export { texts } from './texts.ts';
