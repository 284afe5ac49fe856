#include "table/columns/naming.hpp"

#include <algorithm>
#include <vector>

namespace r2lab::table {
namespace {

constexpr WordList kCounts =
    "index|idx|no|nr|row|obs|observation|sample|trial|run|case|subject|student|participant|patient|item|record|"
    "group|grp|batch|rep|replicate|repeat|series|set|block|plate|attempt|experiment|versuch|messung|"
    "試料|サンプル|試行|試行回数|回|回目|実験|群|班|グループ|";
constexpr WordList kUncertainties =
    "sd|std|stdev|stddev|sem|se|stderr|sigma|err|error|errors|unc|uncert|uncertainty|ci|fehler|σ|±|誤差|標準偏差|"
    "標準誤差|不確かさ|の誤差|の標準偏差|の標準誤差|の不確かさ|";
constexpr WordList kPeriodFillers = "fiscal|financial|end|ending|ended|";

Text without_unit(Text name) {
  return trim(name.substr(0, std::min({name.find('('), name.find('['), name.find("（")})));
}

/// Runs of letters or of other scripts, outside brackets.
std::vector<Text> words_of(Text name) {
  std::vector<Text> words;
  for (Scanner scanner{name}; !scanner.done();) {
    Text word = scanner.take_letters();
    if (word.empty() && !scanner.take_one_of("(|[|（|").empty()) {
      while (!scanner.done() && scanner.take_one_of(")|]|）|").empty()) scanner.advance(1);
      continue;
    }
    size_t length = 0;
    while (word.empty() && !is_ascii(scanner.peek(length)) && !scanner.rest.substr(length).starts_with("（")) ++length;
    if (word.empty()) word = scanner.advance(std::max<size_t>(length, 1));
    if (is_letter(word[0]) || length > 0) words.push_back(word);
  }
  return words;
}

bool mentions(Text name, WordList list) {
  return std::ranges::any_of(words_of(name), [&](Text word) { return is_one_of(word, list); });
}

/// Whether a name has a word of one list, and otherwise only words of another.
bool says_only(Text name, WordList list, WordList fillers) {
  const auto belongs = [&](Text word) { return is_one_of(word, list) || is_one_of(word, fillers); };
  return mentions(name, list) && std::ranges::all_of(words_of(name), belongs);
}

/// The one word that a name has before or after that of another column, or nothing.
Text mark_on(Text name, Text other, bool may_follow) {
  const Text own = without_unit(name);
  const Text subject = without_unit(other);
  if (subject.empty()) return {};
  Text mark;
  if (name.substr(own.size()).starts_with(std::string("(").append(subject).append(")"))) {
    mark = own;
  } else if (own.ends_with(subject)) {
    mark = own.substr(0, own.size() - subject.size());
  } else if (may_follow && own.starts_with(subject)) {
    mark = own.substr(subject.size());
  }
  const std::vector<Text> words = words_of(mark);
  return words.size() == 1 ? words[0] : Text();
}

}  // namespace

bool names_an_identifier(Text name) {
  const bool has_unit = without_unit(name) != trim(name);  // Id (mA)
  return (!has_unit && mentions(name, "id|code|zip|postcode|unnamed|")) || name.ends_with("ID") ||
         name.ends_with("Id") || is_one_of(Folded(name).text(), "#|no|no.|nr|nr.|id|row|rownames|obs|serial|") ||
         name.ends_with("番号") || name.ends_with("コード") || contains(name, "品質情報") ||
         contains(name, "現象なし情報");
}

bool names_a_count(Text name) {
  return !has_digit(name) && without_unit(name) == trim(name) && says_only(name, kCounts, "number|num|n|");
}

bool may_name_a_count(Text name) {
  return name.empty() || mentions(name, kCounts) || is_one_of(name, "i|n|num|number|");
}

bool names_a_time(Text name) {
  constexpr WordList kTimes =
      "time|timestamp|datetime|elapsed|date|year|years|yr|yyyy|month|months|week|weeks|day|days|hour|hours|minute|"
      "minutes|"
      "seconds|millis|zeit|datum|jahr|temps|tiempo|tempo|時間|時刻|経過時間|日時|日付|年|年度|西暦|月|日|日数|"
      "経過日数|";
  constexpr WordList kFillers = "run|trial|latest|decimal|local|utc|stamp|in|t|s|ms|sec|min|h|hr|d|秒|分|";
  const std::vector<Text> words = words_of(name);
  return says_only(name, kTimes, kFillers) || (!words.empty() && words[0] == "t" && says_only(name, "t|", kFillers));
}

bool names_a_time_of_day(Text name) {
  return mentions(name, "clock|timestamp|bedtime|bed|wake|start|arrival|departure|sunrise|sunset|uhrzeit|utc|") ||
         contains(name, "時刻") || contains(name, "就寝");
}

bool names_a_duration(Text name) { return mentions(name, "duration|lap|pace|dauer|所要時間|タイム|"); }

bool names_a_day(Text name) { return says_only(name, "date|datum|fecha|day|tag|日付|月日|", ""); }

bool names_a_month(Text name) { return says_only(name, "month|quarter|period|monat|quartal|月|年月|", kPeriodFillers); }

bool names_a_year(Text name) { return says_only(name, "year|yr|fy|jahr|年|年度|", kPeriodFillers); }

bool names_part_of_a_date(Text name) {
  return is_one_of(
      trim(name),
      "month|mon|mo|mm|quarter|qtr|week|day|dd|dy|da|doy|hour|hr|hh|minute|mn|second|monat|tag|月|日|時|分|秒|");
}

bool names_an_uncertainty(Text name) {
  return mentions(name, kUncertainties) || contains(name, "+/-") || contains(name, "st.dev") ||
         contains(name, "誤差") || (name.size() == 4 && is_one_of(name.substr(1), "err|"));
}

bool may_name_a_result(Text name) {
  return says_only(name, "error|errors|err|fehler|sigma|σ|",
                   "abs|absolute|rel|relative|percent|max|mean|rms|l|global|local|total|test|train|training|stress|");
}

bool names_uncertainty_of(Text name, Text other) {
  constexpr WordList kMeans = "mean|average|avg|median|mittelwert|平均|平均値|";
  return is_one_of(mark_on(name, other, true), kUncertainties) || is_one_of(mark_on(name, other, false), "u|") ||
         (says_only(other, kMeans, "") && says_only(name, kUncertainties, "standard|dev|deviation|"));
}

bool names_a_bare_uncertainty(Text name) {
  return !mentions(name, "ci|") && (says_only(name, kUncertainties, "standard|dev|deviation|abs|absolute|") ||
                                    is_one_of(without_unit(name), "+/-|st.dev|st.dev.|standard deviation|"));
}

bool may_share_unit(Text uncertainty, Text other) {
  const auto unit_of = [](Text name) { return trim(trim(name).substr(without_unit(name).size())); };
  Text unit = unit_of(uncertainty);
  const std::string subject = std::string("(").append(without_unit(other)).append(")");  // u(V)
  if (unit.starts_with(subject)) unit = trim(unit.substr(subject.size()));
  return unit.empty() || unit == unit_of(other) || (unit_of(other).empty() && !contains(unit, '%'));
}

bool names_change_of(Text name, Text other) { return is_one_of(mark_on(name, other, false), "d|δ|Δ|∆|delta|"); }

bool is_named(Text name, WordList letter) { return is_one_of(Scanner{name}.take_letters(), letter); }

}  // namespace r2lab::table
