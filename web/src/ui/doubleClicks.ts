// A double click on a button is one press. If its first click has taken the button away, as
// "Rematch" does, the second must not land on whatever has come in its place, such as a board.

let pressed: Element | null = null;

function dropStrayClick(event: MouseEvent) {
  if (event.detail > 1 && pressed?.isConnected === false) {
    event.preventDefault();
    event.stopPropagation();
  } else if (event.target instanceof Element) {
    pressed = event.target.closest('button, a');
  }
}

addEventListener('click', dropStrayClick, { capture: true });
