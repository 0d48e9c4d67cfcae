export { BookList, BookPanel } from './book-list.tsx';
