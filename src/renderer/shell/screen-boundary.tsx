import { CircleAlert } from 'lucide-react';
import { Component, Suspense, type ReactNode } from 'react';
import { Button, EmptyState } from '../controls';

/** A screen that fails leaves the rest of the window working. */
export class ScreenBoundary extends Component<{ children: ReactNode }, { error?: Error }> {
  state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error };
  }

  render(): ReactNode {
    const { error } = this.state;
    if (!error) return <Suspense>{this.props.children}</Suspense>;
    return (
      <EmptyState
        icon={CircleAlert}
        title="This screen ran into a problem"
        description={`Your work is saved. ${error.message}`}
      >
        <Button onPress={() => this.setState({ error: undefined })}>Try again</Button>
      </EmptyState>
    );
  }
}
