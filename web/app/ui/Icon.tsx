const PATHS = {
  first: 'M6 6v12M18 6l-7 6 7 6',
  back: 'M15 6l-7 6 7 6',
  forward: 'M9 6l7 6-7 6',
  last: 'M18 6v12M6 6l7 6-7 6',
  numbers: 'M10 4L8 20M16 4l-2 16M5 9h15M4 15h15',
  rotate: 'M19.5 13A7.5 7.5 0 1 1 17 6.5L20 9M20 4v5h-5',
  mirror: 'M12 3v18M8.5 7L3 17h5.5zM15.5 7L21 17h-5.5z',
  undo: 'M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-4',
  redo: 'M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h4',
  hint: 'M10 21h4M9.5 17.5v-2a6.3 6.3 0 1 1 5 0v2z',
  flag: 'M5 21V4h14l-3 4.5 3 4.5H5',
  plus: 'M12 5v14M5 12h14',
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M5 12.5l5 5 9-11',
  trash: 'M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13',
  promote: 'M5 4h14M12 20V9M7 14l5-5 5 5',
  edit: 'M4 20l1-5L16 4l4 4L9 19z',
  folder: 'M3 5h6l2 3h10v11H3z',
  download: 'M12 4v11M7 10.5l5 5 5-5M5 20h14',
  upload: 'M12 16V5M7 9.5l5-5 5 5M5 20h14',
  info: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 11v5.5M12 7.5v.1',
  proof: 'M12 3l8 3v6c0 4-3 7.5-8 9-5-1.5-8-5-8-9V6zM8.5 12l2.5 2.5 4.5-5',
  eye: 'M2.5 12C7 4 17 4 21.5 12 17 20 7 20 2.5 12M12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5',
  settings:
    'M4 7h9M19 7h1M4 17h1M11 17h9M16 4a3 3 0 1 0 0 6 3 3 0 0 0 0-6M8 14a3 3 0 1 0 0 6 3 3 0 0 0 0-6',
  scales: 'M12 4v16M8 20h8M5 7h14M5 7l-3 7q3 3 6 0zM19 7l-3 7q3 3 6 0z',
  play: 'M7 4.5L19 12 7 19.5z',
  analyse: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.5 15.5L20 20',
  review: 'M4 4v16h16M8 15l3.5-5 3 3L20 6',
  practise: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8',
  games: 'M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
