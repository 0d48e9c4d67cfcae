// What a screen is made of: the terminal's components that need no main process, and the back office's own.
export { DataTable, type Column } from '../components/data-table.tsx';
export { Fact, Facts, PageHeader, Panel } from '../components/layout.tsx';
export { LineChart } from '../components/line-chart.tsx';
export { Choice } from '../components/list-controls.tsx';
export { Banner, StateMessage } from '../components/states.tsx';
export { CommandButton } from './components/command-button.tsx';
export { ReadTable } from './components/read-table.tsx';
export { Reading } from './components/reading.tsx';
export { Actions, Amount, Columns, Count, Day, Instant, Status, type Tone } from './components/values.tsx';
export { useRead } from './lib/commands.ts';
export { useLanguage, useText } from './lib/language.ts';
export { useMay, useStaff } from './lib/session.ts';
