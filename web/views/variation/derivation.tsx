import { isOrdinary, isWeighted, usePage } from '../page';
import { Disclosure } from '../parts/controls';
import { num, Steps, scoreNum } from '../parts/formula';
import { mainScore, type Scored } from '../parts/statistics';

export function Derivation({ result }: { result: Scored }) {
  const { t } = usePage();
  const { sst, ssr, sse, remainder, r2 } = mainScore(result);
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
            : [steps.remains, [cross, `= ${num(remainder)}`]],
          [
            steps.numbers,
            [num(sst), `= ${num(ssr)} + ${num(sse)}`, ...(isOrdinary(result) ? [] : [`+ (${num(remainder)})`])],
          ],
          [steps.divide, ['R^2 = 1 - \\frac{SSE}{SST}', `= 1 - \\frac{${num(sse)}}{${num(sst)}}`, `= ${scoreNum(r2)}`]],
        ]}
      />
    </Disclosure>
  );
}
