export { Button, IconButton } from './button';
export { Dialog } from './dialog';
export { Segmented, Select, Slider, Switch, TextField } from './fields';
export { Menu, MenuDivider, MenuItem } from './menu';
export { PageFrame } from './page-frame';
export { Shortcut } from './shortcut';
export { Badge, EmptyState, ProgressBar, type Tone } from './status';
export { Tooltip } from './tooltip';
export { useSize, type Size } from './use-size';
