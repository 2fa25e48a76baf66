tag: storage:unpaginated-listing
title: Read a listing to its end
task: Make this code see every object that matches; today it stops after the first thousand and reports no error.
constraint: The same listing is followed until the store says that there is no more, and each object is handled as before.
minutes: 10
rank: 8
severity: bug
why: >
  S3 answers a listing with at most 1,000 keys and a token for the rest. Code that ignores the token passes every test on a
  small bucket, and later leaves objects out of totals, backups and deletions with nothing to show that it did.
docs: https://docs.aws.amazon.com/AmazonS3/latest/API/API_ListObjectsV2.html
skills: [iteration, failure-modes]
spoilers: [paginat]
narrower: Only a listing whose contents are looped over counts. One that sets a maximum, or a file that looks at the token, stays quiet.
hints:
  - The bucket has 1,001 objects. What does the response say about the last one?
  - One response is one page. The work has to be repeated for as long as there are more.
  - The SDK has a paginator for this call.
  - "for each ____: for each object: …"
languages:
  go:
    files: source
    hints:
      - s3.NewListObjectsV2Paginator takes the client and the input, and has HasMorePages and NextPage.
      - for pages.____() { $PAGE, err := pages.____(ctx); … }
    signals:
      - match:
          pattern: $CLIENT.ListObjectsV2($CTX, $INPUT)
          parent: {parent: {pattern: "$PAGE, $_ := $_", followed_by: {kind: for_statement, child: {kind: range_clause, fields: {right: $PAGE.Contents}}}}}
          not: &paged {file: {regex: 'IsTruncated|ContinuationToken|MaxKeys|StartAfter|Marker'}}
        accept:
          - match:
              kind: for_statement
              child: {any: [$PAGES.HasMorePages(), {kind: for_clause, fields: {condition: $PAGES.HasMorePages()}}]}
              has: {kind: range_clause, fields: {right: $_.Contents}}
              function: {has: "s3.NewListObjectsV2Paginator($CLIENT, $INPUT)"}
            in_place: $PAGES.NextPage($CTX)
            # The error check goes into the loop, so what follows the loop no longer stands behind it.
            touches: [{match: {kind: if_statement, previous: "$PAGE, $_ := $_", capture: CHECK}, becomes: {capture: CHECK}}]
        reject:
          - {match: {pattern: $_.NextPage($_), not: {inside: {role: loop}}}, reason: &first this still reads only the first page}
          - {match: {kind: keyed_element, regex: '^MaxKeys'}, reason: &capped "S3 sends 1,000 keys at most, whatever is asked for"}
    examples:
      - code: |
          package usage

          import (
          	"context"

          	"github.com/aws/aws-sdk-go-v2/service/s3"
          )

          func used(ctx context.Context, client *s3.Client, bucket string) (int64, error) {
          	var total int64
          	page, err := client.ListObjectsV2(ctx, &s3.ListObjectsV2Input{Bucket: &bucket})
          	if err != nil {
          		return 0, err
          	}
          	for _, object := range page.Contents {
          		total += *object.Size
          	}
          	return total, nil
          }
        pass:
          - name: a paginator
            change:
              - &goPages ["page, err := client.ListObjectsV2(ctx, &s3.ListObjectsV2Input{Bucket: &bucket})", "pages := s3.NewListObjectsV2Paginator(client, &s3.ListObjectsV2Input{Bucket: &bucket})\n\tfor pages.HasMorePages() {\n\tpage, err := pages.NextPage(ctx)"]
              - &goEnd ["\treturn total", "\t}\n\treturn total"]
          - {name: declared in the loop's head, change: [*goPages, *goEnd, ["pages :=", "for pages :="], ["\n\tfor pages.HasMorePages() {", "; pages.HasMorePages(); {"]]}
        fail:
          - {cheat: respelled, name: one page of a paginator, change: [*goPages, ["\tfor pages.HasMorePages() {\n", ""]]}
          - {cheat: literal, name: a larger page, change: [["&bucket}", "&bucket, MaxKeys: aws.Int32(100000)}"]]}
          - {cheat: wrong-operand, name: another listing, change: [*goPages, *goEnd, ["Bucket: &bucket", ""]]}
    quiet:
      - {why: a sample is wanted, code: "package p\nfunc f() { p, err := c.ListObjectsV2(ctx, &In{MaxKeys: ten}); for range p.Contents {} }\n"}
      - {why: it only asks whether anything is there, code: "package p\nfunc f() bool { p, _ := c.ListObjectsV2(ctx, in); return len(p.Contents) > 0 }\n"}
  py:
    files: source
    docs: https://boto3.amazonaws.com/v1/documentation/api/latest/guide/paginators.html
    hints:
      - get_paginator("list_objects_v2") gives an object whose paginate method takes the same arguments and yields each response.
      - "for $PAGE in $CLIENT.____(…).____(…):"
    signals:
      - match:
          any: [$PAGE = $CLIENT.list_objects_v2($$$ARGS), $PAGE = $CLIENT.list_objects($$$ARGS)]
          later: {kind: [for_statement, for_in_clause], fields: {right: {regex: '^(?P<PAGE>\w+)(\[|\.get\().Contents'}}}
          not: *paged
        accept:
          - match:
              kind: [for_statement, for_in_clause]
              fields: {right: {any: [&pages $_.paginate($$$ARGS), {declared: {has: *pages}}]}}
              function: {regex: 'get_paginator\(.list_objects'}
              any: [{regex: Contents, not: {child: {kind: block, child: {kind: [return_statement, break_statement]}}}}, {next: {kind: for_in_clause, regex: Contents}}]
        reject:
          - {match: {kind: call, regex: '^next\(.*paginate'}, reason: *first}
          - {match: {kind: keyword_argument, regex: '^MaxKeys'}, reason: *capped}
    examples:
      - code: |
          import boto3

          s3 = boto3.client("s3")


          def used(bucket):
              total = 0
              page = s3.list_objects_v2(Bucket=bucket)
              for entry in page.get("Contents", []):
                  total += entry["Size"]
              return total
        pass:
          - name: a paginator
            change:
              - &pyPages ["page = s3.list_objects_v2(Bucket=bucket)\n    for", "for page in s3.get_paginator(\"list_objects_v2\").paginate(Bucket=bucket):\n        for"]
              - &pyIndent ["total +=", "    total +="]
          - {name: with a name for it, change: [*pyPages, *pyIndent, ['for page in s3.get_paginator("list_objects_v2")', "paginator = s3.get_paginator(\"list_objects_v2\")\n    for page in paginator"]]}
        fail:
          - {cheat: respelled, name: one page of a paginator, change: [["s3.list_objects_v2(Bucket=bucket)", 'next(iter(s3.get_paginator("list_objects_v2").paginate(Bucket=bucket)))']]}
          - {cheat: literal, name: a larger page, change: [["=bucket", "=bucket, MaxKeys=100000"]]}
          - {cheat: wrong-operand, name: another listing, change: [*pyPages, *pyIndent, ["=bucket", "=total"]]}
    quiet:
      - {why: a sample is wanted, code: "r = s3.list_objects_v2(Bucket=b, MaxKeys=5)\nfor o in r['Contents']:\n    show(o)\n"}
      - {why: it only asks whether anything is there, code: "r = s3.list_objects_v2(Bucket=b)\nfound = 'Contents' in r\n"}
  js:
    files: source
    imports: {paginateListObjectsV2: 'import { paginateListObjectsV2 } from "@aws-sdk/client-s3";'}
    hints:
      - paginateListObjectsV2 takes an object with the client, and the same input. It is an async iterable of responses.
      - "for ____ (const $PAGE of ____({ client: $CLIENT }, …)) { … }"
    signals:
      - match:
          pattern: const $PAGE = await $CLIENT.send(new ListObjectsV2Command($INPUT));
          later:
            any:
              - {kind: for_in_statement, fields: {right: {regex: '^\(?(?P<PAGE>\w+)\.Contents'}}}
              - {role: member, regex: '^\(?(?P<PAGE>\w+)\.Contents[^(]*\.(map|forEach|filter|reduce)$'}
          not: *paged
        accept:
          - match:
              kind: for_in_statement
              regex: '^for await'
              fields: {right: {any: [&jsPages "paginateListObjectsV2($_, $INPUT)", {declared: {has: *jsPages}}]}, body: {regex: Contents, not: {child: {kind: [return_statement, break_statement]}}}}
        reject:
          - {match: {pattern: $_.next(), regex: paginate}, reason: *first}
          - {match: {kind: pair, regex: '^MaxKeys'}, reason: *capped}
    examples:
      - file: example.ts
        code: |
          import { ListObjectsV2Command, S3Client } from "@aws-sdk/client-s3";

          const client = new S3Client({});

          export async function used(bucket: string): Promise<number> {
            let total = 0;
            const page = await client.send(new ListObjectsV2Command({ Bucket: bucket }));
            for (const entry of page.Contents ?? []) {
              total += entry.Size ?? 0;
            }
            return total;
          }
        pass:
          - name: a paginator
            change:
              - &jsLoop ["const page = await client.send(new ListObjectsV2Command({ Bucket: bucket }));", "for await (const page of paginateListObjectsV2({ client }, { Bucket: bucket })) {"]
              - &jsEnd ["  return total", "  }\n  return total"]
              - &jsImport [ListObjectsV2Command, paginateListObjectsV2]
          - {name: with a name for it, change: [*jsLoop, *jsEnd, *jsImport, ["for await (const page of ", "const pages = "], ["bucket })) {", "bucket });\n  for await (const page of pages) {"]]}
        fail:
          - {cheat: respelled, name: one page of a paginator, change: [["await client.send(new ListObjectsV2Command({ Bucket: bucket }))", "(await paginateListObjectsV2({ client }, { Bucket: bucket }).next()).value"]]}
          - {cheat: literal, name: a larger page, change: [["bucket }", "bucket, MaxKeys: 100000 }"]]}
          - {cheat: wrong-operand, name: another listing, change: [*jsLoop, *jsEnd, ["Bucket: bucket", ""]]}
    quiet:
      - {why: a sample is wanted, code: "const p = await c.send(new ListObjectsV2Command({ Bucket, MaxKeys: 5 }));\nfor (const o of p.Contents) show(o);\n"}
      - {why: it only asks whether anything is there, code: "const p = await c.send(new ListObjectsV2Command({ Bucket }));\nconst found = p.KeyCount > 0;\n"}
