import './theme/base.css';
import { createRoot } from 'react-dom/client';
import { listenForCommands } from './shell/commands';
import { keepDrawingWhileScrolling } from './shell/keep-drawing';
import { Shell } from './shell/shell';
import { reportError } from './shell/toasts';

listenForCommands();
keepDrawingWhileScrolling();
window.addEventListener('unhandledrejection', (event) => {
  event.preventDefault();
  reportError(event.reason);
});
createRoot(document.getElementById('root') as HTMLElement).render(<Shell />);
