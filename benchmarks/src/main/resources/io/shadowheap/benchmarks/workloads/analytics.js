// A log-analytics job: parses batches of lines, groups them, and keeps a window of recent batches.
var recent = [];
var totals = {};
var LINE = /^(\d+) (\w+) \/(\w+)\/(\w+) (\d+)$/;

function parse(line) {
  var match = LINE.exec(line);
  return {
    line: line,
    user: { id: +match[1] },
    request: { verb: match[2], path: [match[3], match[4]] },
    section: match[3],
    millis: +match[5]
  };
}

function groupBy(events, key) {
  return events.reduce(function (groups, event) {
    var name = "k" + key(event);
    (groups[name] = groups[name] || []).push(event);
    return groups;
  }, {});
}

function analyse(text) {
  var events = String(text).split("\n").map(parse);
  recent.push(events);
  if (recent.length > 12) {
    recent.shift();
  }
  var sections = groupBy(events, function (event) { return event.section; });
  var summary = Object.keys(sections).sort().map(function (section) {
    var millis = sections[section]
      .map(function (event) { return event.millis; })
      .sort(function (a, b) { return a - b; });
    var total = totals[section] = totals[section] || { hits: 0 };
    total.hits += millis.length;
    return { section: section, median: millis[millis.length >> 1], hits: total.hits };
  });
  var slow = recent[0].filter(function (event) { return event.millis > 900; });
  return JSON.stringify({ summary: summary, slow: slow });
}
