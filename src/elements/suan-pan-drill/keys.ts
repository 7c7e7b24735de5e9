/** Enter gives the answer, and typing goes to the answer's box from any of the drill's buttons. */
export function handleKeys(drill: HTMLElement, submit: () => void): void {
  const handleKeydown = (event: KeyboardEvent): void => {
    const { key, repeat, isComposing, ctrlKey, metaKey, altKey } = event;
    const focused = drill.shadowRoot?.activeElement;
    if (isComposing || ctrlKey || metaKey || altKey) return;
    if (key === 'Enter' && focused?.matches('suan-pan, .keypad input')) {
      event.preventDefault();
      if (!repeat) submit();
    } else if (key === 'Enter' && repeat) {
      // A key that is held down must not press Next too, and sweep the right answer away unread.
      event.preventDefault();
    } else if (/^(\S|Backspace)$/u.test(key) && focused?.matches('button')) {
      drill.shadowRoot?.querySelector<HTMLElement>('.keypad input')?.focus();
    }
  };
  drill.addEventListener('keydown', handleKeydown);
}
