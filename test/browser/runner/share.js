// Runs in the page, before a test file. The runner would report a test that Mocha's own `grep` leaves out as failed.
const query = new URL(import.meta.url).searchParams;

function prune(suite) {
  suite.tests = suite.tests.filter(
    (test) => test.fullTitle().includes(query.get('tag')) === query.has('only'),
  );
  suite.suites.forEach(prune);
}

before(function () {
  prune(this.test.parent);
});

// The test before may have been from another file.
beforeEach(() => localStorage.clear());
