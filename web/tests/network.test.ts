import assert from 'node:assert/strict';

import { serverSuite } from './suite';

serverSuite('over the network', {
  async 'a host and a guest play to a draw before a spectator, and then again'({ open }) {
    const host = await open('#/');
    await host.press(/^Chess The classic/);
    await host.page.getByLabel('Friend by link').check();
    await host.page.getByLabel('5+3').check();
    await host.press('Start the game');
    const seatLink = await host.page.getByLabel('Link for your opponent').inputValue();
    const watchLink = await host.page.getByLabel('Link for spectators').inputValue();
    await host.isAccessible();

    const guest = await open(seatLink);
    await guest.page.getByRole('textbox', { name: 'Your name' }).fill('<b>Ben</b>');
    await guest.confirm('Play');
    await host.sees('<b>Ben</b>');
    const spectator = await open(watchLink);
    await spectator.sees('You are watching');

    await host.click('e2 e4');
    await guest.page.locator('.table-bottom .clock.ticking').getByText(/^4:/).waitFor();
    await guest.click('c7 c5');
    await host.finds('c5', 'pawn, Black');
    await spectator.finds('c5', 'pawn, Black');
    assert.equal(await guest.page.locator('.cell.open').count(), 0);
    assert.equal(await spectator.page.locator('.cell.open').count(), 0);

    await guest.press('Draw');
    await host.sees('<b>Ben</b> offers a draw.');
    await host.press('Accept');
    await spectator.sees(/^Draw/);

    await host.press('Rematch');
    await guest.press('Accept');
    await guest.click('d2 d4');
    await host.finds('d4', 'pawn, White');
  },

  async 'a game goes on after the server is killed and started again'({ server, open }) {
    const tab = await open(await server.newGame({ game: 'international' }));
    await tab.click('32 28');
    await tab.sees('32-28');
    await server.kill();
    await tab.sees('The connection is lost');
    await server.start();
    await tab.click('19 23');
    await tab.sees('19-23');

    const later = await open('#/');
    await later.page.getByRole('link', { name: /International/ }).click();
    await later.finds('23', 'man, Black, last move');
  },

  async 'a wrong link says so'({ server, open }) {
    const tab = await open(`${await server.newGame({ game: 'chess' })}?key=wrong`);
    await tab.sees('That did not work');
    assert.equal(await tab.page.getByRole('grid').count(), 0);
  },

  async 'a connection that goes silent is noticed, and comes back'({ server, open }) {
    const tab = await open(await server.newGame({ game: 'tictactoe' }));
    await tab.page.clock.install();
    await tab.page.reload();
    await tab.ready('b2').waitFor();
    server.setFrozen(true);
    await tab.page.clock.runFor('00:20');
    await tab.sees('The connection is lost');
    server.setFrozen(false);
    await tab.click('b2');
    await tab.sees('O to move');
  },
});
