import { Button, type GameScreen, Icon } from 'turnwright/kit';

export default {
  seatNames: ['First', 'Second'],
  Screen: ({ client }) => (
    <div class="centred">
      <h2>
        <Icon name="stone-pile" /> {client.snapshot.value.view.left} stones
      </h2>
      {[1, 2, 3].map((count) => (
        <Button key={count} onPress={() => client.submit([`take ${count}`])}>
          Take {count}
        </Button>
      ))}
    </div>
  ),
  Help: () => <p>Whoever takes the last stone wins.</p>,
  Summary: () => null,
  prompt: () => 'Take one, two or three',
  narrate: () => undefined,
  describe: (command) => command,
} satisfies GameScreen<{ left: number }, never>;
