import { isOrdinary, isWeighted, usePage } from '../page';
import { Disclosure } from '../parts/controls';
import { Steps, sumParts, texOf } from '../parts/formula';
import { mainScore, type Scored, workedScore } from '../parts/statistics';
import { partsOfSst } from './lead';

export function Derivation({ result }: { result: Scored }) {
  const { t } = usePage();
  const main = mainScore(result);
  const { sst, sse, remainder, addsUp, r2 } = main;
  const parts = partsOfSst(main);
  const { steps } = t.variation;
  const sum = isWeighted(result) ? '\\sum w' : '\\sum';
  const cross = `2 ${sum} e (\\hat y - \\bar y)`;
  return (
    <Disclosure class="wide derivation" summary={t.variation.derivation}>
      <Steps
        steps={[
          [steps.split, ['y - \\bar y = (\\hat y - \\bar y) + e,', 'e = y - \\hat y']],
          [steps.square, [`${sum} (y - \\bar y)^2`, `= ${sum} (\\hat y - \\bar y)^2`, `+ ${sum} e^2`, `+ ${cross}`]],
          isOrdinary(result)
            ? [steps.vanishes, [`${sum} e = 0,`, `${sum} e \\hat y = 0`, `⇒ ${cross} = 0`]]
            : [steps.remains, [cross, `= ${texOf(parts.print(addsUp ? 0 : remainder))}`]],
          [steps.numbers, sumParts(parts)],
          [steps.divide, ['R^2 = 1 - \\frac{SSE}{SST}', ...workedScore([1, '-', [sse, '/', sst]], r2)]],
        ]}
      />
    </Disclosure>
  );
}
