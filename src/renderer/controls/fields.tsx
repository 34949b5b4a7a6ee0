import { Check, ChevronDown, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import './fields.css';
import './overlays.css';
import { Tooltip } from './tooltip';

interface TextFieldProps extends Omit<Aria.TextFieldProps, 'children' | 'className'> {
  /** Its accessible name. */
  label: string;
  placeholder?: string;
  icon?: LucideIcon;
  /** Makes it a text area. */
  rows?: number;
}

export function TextField({ label, placeholder, icon: Icon, rows, ...props }: TextFieldProps): ReactElement {
  return (
    <Aria.TextField {...props} className="text-field" aria-label={label}>
      {Icon && <Icon />}
      {rows ? <Aria.TextArea placeholder={placeholder} rows={rows} /> : <Aria.Input placeholder={placeholder} />}
    </Aria.TextField>
  );
}

interface SwitchProps extends Omit<Aria.SwitchProps, 'children' | 'className'> {
  children: ReactNode;
}

export function Switch({ children, ...props }: SwitchProps): ReactElement {
  return (
    <Aria.Switch {...props} className="switch">
      <span className="grow">{children}</span>
      <span className="switch-track" />
    </Aria.Switch>
  );
}

interface ChoiceProps<Value extends string> {
  label: string;
  value: Value;
  /** In `Segmented`, an option with an icon shows its label as a tooltip. */
  options: readonly { value: Value; label: string; icon?: LucideIcon; shortcut?: string }[];
  onChange: (value: Value) => void;
}

export function Segmented<Value extends string>({ label, value, options, onChange }: ChoiceProps<Value>): ReactElement {
  return (
    <Aria.ToggleButtonGroup
      className="segmented"
      aria-label={label}
      disallowEmptySelection
      selectedKeys={[value]}
      onSelectionChange={([chosen]) => onChange(chosen as Value)}
    >
      {options.map(({ value: id, label: name, icon: Icon, shortcut }) =>
        Icon ? (
          <Tooltip key={id} label={name} shortcut={shortcut}>
            <Aria.ToggleButton id={id} aria-label={name}>
              <Icon />
            </Aria.ToggleButton>
          </Tooltip>
        ) : (
          <Aria.ToggleButton key={id} id={id}>
            {name}
          </Aria.ToggleButton>
        ),
      )}
    </Aria.ToggleButtonGroup>
  );
}

export function Select<Value extends string>({ label, value, options, onChange }: ChoiceProps<Value>): ReactElement {
  return (
    <Aria.Select aria-label={label} value={value} onChange={(chosen) => onChange(chosen as Value)}>
      <Aria.Button className="select">
        <Aria.SelectValue className="grow truncate">{({ selectedText }) => selectedText}</Aria.SelectValue>
        <ChevronDown />
      </Aria.Button>
      <Aria.Popover className="popover" offset={4}>
        <Aria.ListBox className="menu">
          {options.map((option) => (
            <Aria.ListBoxItem key={option.value} id={option.value} className="menu-item" textValue={option.label}>
              <span className="grow truncate">{option.label}</span>
              {option.value === value && <Check />}
            </Aria.ListBoxItem>
          ))}
        </Aria.ListBox>
      </Aria.Popover>
    </Aria.Select>
  );
}

export function Slider({ label, ...props }: { label: string } & Aria.SliderProps<number>): ReactElement {
  return (
    <Aria.Slider {...props} className="slider" aria-label={label}>
      <Aria.SliderTrack>
        <Aria.SliderThumb />
      </Aria.SliderTrack>
    </Aria.Slider>
  );
}
