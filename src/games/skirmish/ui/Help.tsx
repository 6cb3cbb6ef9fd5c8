import type { JSX } from 'preact';
import { Explained, HelpEntries, HelpKeys, ScrollArea } from 'turnwright/kit';
import type { SkirmishView, TerrainInfo } from '../view.ts';
import { swatchOf } from './board/ground.ts';
import { KEY_HELP } from './keys.ts';

const SIGNS = [
  {
    name: 'Threat',
    text: 'Each red pip is a foe that might strike that square before this unit acts again. Point at any unit to see its reach.',
  },
  { name: 'Estimates', text: 'Whatever follows ≈ supposes that everybody Waits.' },
];

function GroundEntry({ ground: { name, look, text } }: { ground: TerrainInfo }): JSX.Element {
  return (
    <p class="line">
      <img class="swatch" src={swatchOf(look).toDataURL()} alt="" />
      <span>
        <b>{name}.</b> <Explained text={text} />
      </span>
    </p>
  );
}

export function Help({ view }: { view: SkirmishView }): JSX.Element {
  const { turnRules, fightingRules, terrain, statuses, waitText, endTurnText } = view.glossary;
  const closes = [
    { name: 'Wait', text: waitText },
    { name: 'End Turn', text: endTurnText },
  ];
  return (
    <ScrollArea class="columns">
      <section>
        <h3>A turn</h3>
        <HelpEntries entries={[view.objective, ...turnRules, ...closes]} />
        <HelpKeys keys={KEY_HELP} />
        <p>Scroll to zoom, and drag to pan.</p>
      </section>
      <section>
        <h3>Fighting</h3>
        <HelpEntries entries={fightingRules} />
        <h3>Looking ahead</h3>
        <HelpEntries entries={SIGNS} />
      </section>
      <section>
        <h3>Ground</h3>
        {terrain.map((ground) => (
          <GroundEntry key={ground.name} ground={ground} />
        ))}
        <h3>Statuses</h3>
        <HelpEntries entries={Object.values(statuses)} />
      </section>
    </ScrollArea>
  );
}
