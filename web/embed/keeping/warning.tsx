import { usePage } from '../../views/page';

export function LossWarning() {
  return (
    <p class="notice loss" role="status">
      {usePage().t.opening.notKept}
    </p>
  );
}
