import { usePage } from '../page';

/** Names the selected row, with the button that puts it to use. The button stays, so that it keeps the focus. */
export function Adopt({ name, isInUse, adopt }: { name: string; isInUse: boolean; adopt?: () => void }) {
  const { t } = usePage();
  return (
    <div class="adopt">
      <b>{name}</b>
      {adopt && (
        <button type="button" class="small" aria-disabled={isInUse} onClick={() => isInUse || adopt()}>
          {isInUse ? t.models.inUse : t.models.use}
        </button>
      )}
    </div>
  );
}
