/** What a reader is told when a figure cannot open. */
export const opening = {
  heading: 'This figure could not be opened',
  links: {
    damaged_link:
      'The link was cut short or changed on its way here, so its data cannot be trusted. Copy the whole link again, or ask for a new one. If you changed it yourself, delete its “check=…” part.',
    newer_link: 'The link was made by a newer R² Lab than this one. Open it with an up-to-date copy.',
    link_too_large: 'The data in the link is over the limit of 100 MB.',
    link_without_data:
      'The data for this address stayed in the tab where it was entered. To pass on a figure with its data, use Share in that tab.',
  },
  rejected: (name: string, value: string) => `The setting “${name}” cannot be “${value}”.`,
  unreachable: (address: string) =>
    `The data at ${address} could not be loaded. Check the connection, and that its server lets other sites read it (CORS).`,
  refused: (address: string, status: number) =>
    `The data at ${address} could not be loaded: its server answered with error ${status}.`,
  notKept: 'Your work here is not kept if you reload or leave this page.',
  ignoreSetting: 'Open without this setting',
  ignoreData: 'Open without that data',
  openExample: 'Open an example instead',
  oldBrowser: 'This browser is too old for R² Lab. It needs Chrome, Edge, Firefox or Safari from 2024 or later.',
  blocked: 'R² Lab cannot run here, because this page’s security policy does not allow WebAssembly.',
  needsScript: 'This interactive figure needs JavaScript, and a browser from 2024 or later.',
};

export const share = {
  share: 'Share',
  heading: 'Share this figure',
  close: 'Close',
  layout: 'Layout',
  presets: {
    page: { name: 'Whole page', detail: 'Every view and control' },
    exercise: { name: 'Exercise', detail: 'This view, with its data' },
    figure: { name: 'Compact figure', detail: 'Chart, slider and R²' },
  },
  title: 'Title',
  prompt: 'Prompt',
  promptExample: 'Drag a point. What happens to R²?',
  opensOn: 'Opens on',
  language: 'Language',
  theme: 'Theme',
  automatic: 'Automatic',
  languages: { en: 'English', ja: '日本語' },
  themes: { light: 'Light', dark: 'Dark' },
  more: 'What readers can see and do',
  table: 'Data',
  tables: { edit: 'Editable', show: 'Read-only', hide: 'Hidden' },
  drag: 'Drag, add and leave out points',
  views: 'Views',
  controls: 'Controls',
  controlNames: {
    model: 'Model',
    degree: 'Degree',
    columns: 'Columns',
    options: 'More options',
    tools: 'Copy and save',
    examples: 'Examples',
    language: 'Language',
    share: 'Share',
  },
  preview: 'Preview',
  previewHint: 'Try it out. What you do here does not change what you share.',
  format: 'Share as',
  outputs: {
    link: { name: 'Link', use: 'For mail, chat and slides, and for Notion’s Embed block.' },
    iframe: { name: 'Iframe', use: 'Paste into the HTML editor of Canvas, Moodle, WordPress or Google Sites.' },
    element: {
      name: 'Element',
      use: 'For Quarto and your own pages. On Automatic, it follows the page’s language and theme.',
    },
    file: { name: 'Offline file', use: 'One HTML file with the data inside. It opens with no network.' },
    scorm: { name: 'SCORM', use: 'The offline file as a SCORM 1.2 package, to upload to Moodle or another LMS.' },
  },
  copy: 'Copy',
  download: 'Download',
  holds: (columns: string, rows: string) => `It holds only what the figure can show: ${rows} rows of ${columns}.`,
  cannotTrim:
    'This figure cannot be shared with its table hidden, because the part that it shows cannot be separated from the rest. Check that it shows a result, or show the table.',
  previewChanged: 'What you changed in the preview is not shared. To change the figure, close Share and do it there.',
  discard: 'Show what is shared',
  reopen: {
    summary: 'Edit a figure that you shared',
    paste: 'Paste its link or code',
    file: 'Or choose its offline file or SCORM package',
    open: 'Open for editing',
    notFound: 'No R² Lab figure was found in this.',
  },
  longLink: (length: string) => `At ${length} characters it is too long for Notion and some chat programs.`,
  tooLong: { link: 'This data is too long for a link.', element: 'This data is too long to paste into a page.' },
  useFile: 'Use the offline file',
  isLocal: 'This copy of R² Lab is on your computer, so students cannot open its address.',
  publicAddress: 'Public address of R² Lab',
  /** Where the page around a frame may forbid saving or printing. */
  sandbox: {
    heading: 'The page around this figure limits it',
    print: 'Printing is not allowed from here. Use your browser’s own Print command.',
    image: 'If no file was saved, right-click or hold this picture, and save or copy it.',
    page: 'If no file was saved, copy this text into a text editor, and save it with a name that ends in .html.',
    table: 'If no file was saved, copy this text and paste it into a spreadsheet.',
    address:
      'If no file was saved, open this address in a new tab, where saving works. The figure starts afresh there.',
  },
};
