import type { ReactElement } from 'react';
import { Circle, Group, Line, Rect, Text } from 'react-konva';
import { bottom, centerY, intersection, right, type Box } from '../../../core/page/box';
import type { Point } from './camera';
import type { Mark } from './scene';

interface RegionMarkProps {
  name: string;
  mark: Mark;
  /** The region's box and its pane, on the canvas. */
  box: Box;
  frame: Box;
}

export function RegionMark({ name, mark, box, frame }: RegionMarkProps): ReactElement {
  const { color, isMatched, isSelected, isLeftOut, isFaint, isOpen } = mark;
  const fill = isLeftOut ? '#80808c73' : isSelected && !isOpen ? `${color}26` : undefined;
  // Cut to the pane, since a dashed line costs by its length.
  const seen = intersection(inset(box, 1), inset(frame, -4));
  return (
    <Group name={name} opacity={isFaint ? 0.55 : 1}>
      {isSelected && <Rect {...seen} stroke="#fff" strokeWidth={4} cornerRadius={2} />}
      <Rect
        {...seen}
        fill={fill}
        stroke={color}
        strokeWidth={isSelected ? 2 : 1.25}
        dash={isMatched ? [] : [4, 3]}
        cornerRadius={2}
        perfectDrawEnabled={false}
      />
    </Group>
  );
}

export function RegionLabel({ name, mark, box }: Omit<RegionMarkProps, 'frame'>): ReactElement {
  const { x, y, width, height } = box;
  return (
    <Group name={name} x={x} y={y}>
      <Rect width={width} height={height} fill={mark.color} cornerRadius={3} />
      <Text
        text={mark.label}
        y={2.5}
        width={width}
        align="center"
        wrap="none"
        fontFamily="Inter Variable"
        fontStyle="600"
        fontSize={10}
        fill="#fff"
      />
    </Group>
  );
}

export function Highlight({ box, color }: { box: Box; color: string }): ReactElement {
  return (
    <Rect name="highlight" {...inset(box, 1)} fill={`${color}2e`} stroke={color} strokeWidth={2} cornerRadius={2} />
  );
}

/** The point on a box's side from which a link leaves, kept inside its pane. */
export function anchorOf(box: Box, frame: Box, edge: 'left' | 'right'): Point {
  const seen = intersection(box, frame);
  const y = seen.height ? centerY(seen) : box.y < frame.y ? frame.y : bottom(frame);
  return { x: Math.max(frame.x, Math.min(right(frame), edge === 'left' ? box.x : right(box))), y };
}

export function LinkLine({ from, to, color }: { from: Point; to: Point; color: string }): ReactElement {
  const bend = Math.max(24, Math.abs(to.x - from.x) / 2);
  const points = [from.x, from.y, from.x + bend, from.y, to.x - bend, to.y, to.x, to.y];
  return (
    <Group name="link">
      <Line bezier points={points} stroke="#fff" strokeWidth={4} />
      <Line bezier points={points} stroke={color} strokeWidth={2} />
      <Circle {...from} radius={4} fill={color} stroke="#fff" strokeWidth={1.5} />
      <Circle {...to} radius={4} fill={color} stroke="#fff" strokeWidth={1.5} />
    </Group>
  );
}

function inset({ x, y, width, height }: Box, by: number): Box {
  return { x: x + by, y: y + by, width: Math.max(1, width - 2 * by), height: Math.max(1, height - 2 * by) };
}
