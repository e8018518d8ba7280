// Finds the issues that fit what was typed into the search box.
// Only what is particular to an issue is searched, because the bot's stock sentences would fit every row.
const QUOTED_OR_WORD = /"([^"]*)"?|'([^']+)'(?!\S)|([^\s"]+)/g;
const ISSUE_REFERENCE = /^(?:\S*?([\w.-]+\/[\w.-]+)(?:\/issues\/|#)|#)(\d+)(?:[/?#]\S*)?$/;
const searchedTexts = new Map();

function normalised(text) {
  return text.toLowerCase().replace(/[“”„]/g, '"').replace(/[‘’]/g, "'").replace(/\s+/g, " ");
}

function searchedText(issue) {
  if (!searchedTexts.has(issue)) {
    const texts = [...issue.querySelectorAll("[data-searched]")].map((element) => element.textContent);
    searchedTexts.set(issue, [...texts, issue.dataset.fixes].map(normalised).join("\n"));
  }
  return searchedTexts.get(issue);
}

function wordTest(word, repository) {
  const [, named = repository, number] = word.match(ISSUE_REFERENCE) ?? [];
  if (number && named === repository) return (issue) => issue.dataset.number === number;
  if (/^\d+$/.test(word)) {
    // A bare number may mean an issue or, say, an HTTP status, but not a part of a version or an address.
    const alone = new RegExp(`(?<![\\w.-])${word}(?!\\w|[.-]\\d)`);
    return (issue) => issue.dataset.number === word || alone.test(searchedText(issue));
  }
  return (issue) => issue.dataset.author === word.replace(/^@/, "") || searchedText(issue).includes(word);
}

// Returns the issues that have every word and quoted phrase. One whose number was typed comes first.
function search(issues, query, repository) {
  const tests = [...normalised(query).matchAll(QUOTED_OR_WORD)].map(([, doubleQuoted, singleQuoted, word]) => {
    if (word) return wordTest(word, repository.toLowerCase());
    return (issue) => searchedText(issue).includes(doubleQuoted ?? singleQuoted);
  });
  const isTyped = (issue) => issue.dataset.number === query.trim();
  return issues.filter((issue) => tests.every((test) => test(issue))).sort((a, b) => isTyped(b) - isTyped(a));
}
