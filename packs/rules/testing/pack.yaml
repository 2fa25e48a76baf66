title: Testing
imports:
  go: '^testing(/|$)|^net/http/httptest$|stretchr/testify|onsi/(ginkgo|gomega)|google/go-cmp|/gomock$|testcontainers'
  rust: '^(mockall|rstest|proptest|quickcheck|insta|wiremock|assert_cmd|pretty_assertions|testcontainers)(::|$)'
  py: '^(pytest\w*|unittest|mock|hypothesis|freezegun|responses|testcontainers|(django|fastapi|starlette|rest_framework)\.test\w*)(\.|$)'
  js: &node '^(vitest|jest|mocha|chai|sinon|ava|tape|supertest|nock|(node|bun):test|(node:)?assert(/strict)?)$|^@(jest|testing-library)/|^@playwright/test$|^@(nestjs|angular/core)/testing$'
  ts: *node
  java: &jvm '^(org\.(junit|testng|mockito|assertj|hamcrest|testcontainers)|kotlin\.test|io\.(kotest|mockk)|kotlinx\.coroutines\.test)\b'
  kotlin: *jvm
  csharp: '^(Xunit|NUnit|Moq|NSubstitute|FluentAssertions|Shouldly|Testcontainers|Microsoft\.VisualStudio\.TestTools)\b'
  swift: '^(XCTest|Testing|Quick|Nimble|XCTVapor)$'
left_out:
  testing:mock-db-instead-of-container: A mock is right for some tests, and others in the suite may use a real database.
  testing:testing-implementation-details: Which calls belong to the contract is a design decision that the test doesn't show.
  testing:no-integration-tests-critical-path: It is a gap in a whole suite, and has no lines in any one file.
  testing:hardcoded-test-data: Literal values are usually what makes a test readable.
  testing:missing-edge-case-coverage: It takes the specification to know which cases are missing.
  testing:no-api-contract-tests: Contract tests often live in another folder or repository.
  testing:test-code-in-production: Shared test helpers and deliberate test modes look the same as the flaw.
  testing:asserting-internal-state: Tests inside a package read its private state on purpose too often to tell.
  testing:no-load-test-coverage: Load tests are written for other tools and kept elsewhere.
