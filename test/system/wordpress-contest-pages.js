export function testContestPages() {}
