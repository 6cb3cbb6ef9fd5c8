import { defaultParts, defaultScreen } from 'turnwright/kit';

export default defaultScreen({
  Zone: (props) =>
    props.zone.key === 'trumps' ? (
      <div data-testid="trumps" style={{ width: '60px' }}>
        <defaultParts.Card card={props.zone.cards[0] ?? null} />
      </div>
    ) : (
      <defaultParts.Zone {...props} />
    ),
});
