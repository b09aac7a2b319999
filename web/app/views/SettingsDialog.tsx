import { Dialog } from '../ui/Dialog';
import { Segments, Switch } from '../ui/fields';
import { useApp } from '../ui/hooks';

const LANGUAGES = { en: 'English', zh: '简体中文' };
const KEYS = [
  ['step', ['←', '→']],
  ['variation', ['↑', '↓']],
  ['ends', ['Home', 'End']],
  ['type', ['h', '8', 'Enter']],
  ['cursor', ['Shift', '←↑↓→']],
  ['undo', ['Ctrl', 'Z']],
  ['redo', ['Ctrl', 'Shift', 'Z']],
  ['mark', ['Shift', 'Enter']],
] as const;

export function SettingsDialog() {
  const { preferences, texts, info } = useApp().context;
  const { language, theme, confirmsTaps } = preferences;
  const words = texts.settings;
  return (
    <Dialog title={words.title}>
      <Segments
        label={words.language}
        value={language.value}
        options={['en', 'zh'] as const}
        nameOf={(name) => LANGUAGES[name]}
        onChange={(name) => {
          language.value = name;
        }}
      />
      <Segments
        label={words.theme}
        value={theme.value}
        options={['system', 'light', 'dark'] as const}
        nameOf={(name) => words.themes[name]}
        onChange={(name) => {
          theme.value = name;
        }}
      />
      <Switch
        label={words.confirmsTaps}
        value={confirmsTaps.value}
        onChange={(on) => {
          confirmsTaps.value = on;
        }}
      />
      <table class="keys">
        <caption class="field-label">{words.keyboard}</caption>
        <tbody>
          {KEYS.map(([action, keys]) => (
            <tr key={action}>
              <td>{words.keys[action]}</td>
              <td>
                {keys.map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="note">fivefold {info.version}</p>
    </Dialog>
  );
}
