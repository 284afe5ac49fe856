import { usePage } from '../page';

/** The small print of a comparison, for which a compact figure has no room. */
export function Remarks({ remarks }: { remarks: (string | false)[] }) {
  const { settings } = usePage();
  return (
    <>
      {(settings.compact ? [] : remarks.filter((remark) => remark !== false)).map((remark) => (
        <p key={remark} class="wide remark">
          {remark}
        </p>
      ))}
    </>
  );
}
