export { BookList, BookPanel } from './book-list.tsx';
export { FillsButton, RowReference } from './fills.tsx';
