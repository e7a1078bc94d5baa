// A double click on a button is one press. If its first click has taken the button away, as
// "Rematch" does, or has opened a dialog, the second must not land on what is now in its place.

let pressed: Element | null = null;

function dropStrayClick(event: MouseEvent) {
  if (!(event.target instanceof Element)) {
    return;
  }
  const dialog = event.target.closest('dialog');
  const isGone = pressed && (!pressed.isConnected || pressed.closest('dialog') !== dialog);
  if (event.detail > 1 && isGone) {
    event.preventDefault();
    event.stopPropagation();
  } else if (event.type === 'click') {
    pressed = event.target.closest('button, a');
  }
}

addEventListener('mousedown', dropStrayClick, { capture: true });
addEventListener('click', dropStrayClick, { capture: true });
