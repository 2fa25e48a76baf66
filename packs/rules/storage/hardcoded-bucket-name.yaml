tag: storage:hardcoded-bucket-name
title: Let the deployment name the bucket
task: Make it possible to run this code against another bucket; today every copy of it, a laptop's included, uses $BUCKET.
constraint: The bucket's name comes from outside the code, and the request is otherwise the same.
minutes: 6
rank: 5
severity: style
why: >
  A bucket belongs to one environment. With its name in the source, staging and tests read and overwrite production's
  objects unless their credentials happen to forbid it, and moving to another account or region takes a release.
docs: https://12factor.net/config
skills: [interface-design, abstraction]
spoilers: [getenv, environ, process.env]
narrower: Only a literal in the request itself counts. Tests, named constants and the placeholder names of documentation stay quiet.
hints:
  - Someone runs this on a staging server. Whose objects does it touch?
  - What differs between deployments should be given to the program, not built into it.
  - Take the name from a parameter, the settings or the environment.
  - bucket = ____
languages:
  go:
    files: source
    signals:
      - match:
          role: string
          capture: BUCKET
          all: [&name {regex: '^.[a-z0-9][a-z0-9.-]{2,62}.$', not: {regex: 'example|amzn-s3-demo|your-|bucket-?name|public|open-?data'}}]
          parent:
            parent:
              any:
                - {pattern: aws.String($_), parent: {parent: {kind: keyed_element, regex: '^Bucket:'}}}
                - {pattern: $_.Bucket($_), imports: go/storage}
        accept:
          - match: &given
              any:
                - {role: call, regex: '(?i)^[\w.]*(env|config|setting|viper|bucket)[\w.]*\(', not: {regex: '^[\w.]+\.Bucket\('}}
                - {regex: '^[\w.]+(\[.\w+.\])?!?$', all: [{regex: '(?i)bucket'}], not: {field: [key, name, field, property, attribute]}}
        touches: &signature [{match: {role: parameters}, whole: true}]
        reject: &still
          - match: {capture: BUCKET, parent: {any: [&bound {regex: '^(const |var |let )?\w+(: \w+| string)? :?= [^(]*$'}, {parent: *bound}]}}
            reason: the name has moved, but it is still built into the program
    examples:
      - code: |
          package payslips

          import (
          	"context"

          	"github.com/aws/aws-sdk-go-v2/aws"
          	"github.com/aws/aws-sdk-go-v2/service/s3"
          )

          func remove(ctx context.Context, client *s3.Client, key string) error {
          	_, err := client.DeleteObject(ctx, &s3.DeleteObjectInput{Bucket: aws.String("payslips-prod"), Key: &key})
          	return err
          }
        pass:
          - {name: a parameter, change: [['"payslips-prod"', bucket], ["key string", "bucket, key string"]]}
          - {name: from the environment, change: [['"payslips-prod"', 'os.Getenv("PAYSLIP_BUCKET")']]}
        fail:
          - {cheat: respelled, name: a constant, change: [['"payslips-prod"', bucket], ["func remove", "const bucket = \"payslips-prod\"\n\nfunc remove"]]}
          - {cheat: literal, name: another bucket, change: [[payslips-prod, payslips-test]]}
          - {cheat: dropped, name: no bucket, change: [['Bucket: aws.String("payslips-prod"), ', ""]]}
    quiet:
      - {why: it is configured, code: "package p\nvar in = s3.GetObjectInput{Bucket: aws.String(cfg.Bucket)}\n"}
      - {why: a fixed key is a matter of layout, code: "package p\nvar in = s3.GetObjectInput{Key: aws.String(\"index.json\")}\n"}
  py:
    files: source
    imports: {os: import os}
    signals:
      - match:
          role: string
          capture: BUCKET
          all: [*name]
          parent:
            any:
              - {kind: keyword_argument, regex: '^Bucket\b'}
              - parent: {any: [$_.Bucket($BUCKET), "$_.upload_file($_, $BUCKET, $_, $$$_)", "$_.upload_fileobj($_, $BUCKET, $_, $$$_)", "$_.download_file($BUCKET, $_, $_)", "$_.download_fileobj($BUCKET, $_, $_)"]}
          not: {file: {regex: 'UNSIGNED|\bmoto\b'}}
        accept: [{match: *given}]
        touches: *signature
        reject: *still
    examples:
      - code: |
          import boto3

          s3 = boto3.client("s3")


          def remove(key):
              s3.delete_object(Bucket="payslips-prod", Key=key)
        pass:
          - {name: a parameter, change: [['"payslips-prod"', bucket], ["remove(key", "remove(bucket, key"]]}
          - {name: from the environment, change: [['"payslips-prod"', 'os.environ["PAYSLIP_BUCKET"]']]}
          - {name: read once, change: [['"payslips-prod"', BUCKET], ["s3 = ", "BUCKET = os.environ[\"PAYSLIPS\"]\ns3 = "]]}
        fail:
          - {cheat: respelled, name: a constant, change: [['"payslips-prod"', BUCKET], ["s3 = ", "BUCKET = \"payslips-prod\"\ns3 = "]]}
          - {cheat: literal, name: another bucket, change: [[payslips-prod, payslips-test]]}
          - {cheat: dropped, name: no bucket, change: [['Bucket="payslips-prod", ', ""]]}
    quiet:
      - {why: it is configured, code: "s3.get_object(Bucket=settings.BUCKET, Key='index.json')\n"}
      - {why: a public data set has one name, code: "from botocore import UNSIGNED\ns3.get_object(Bucket='weather-archive', Key=k)\n"}
  js:
    files: source
    signals:
      - match: {role: string, capture: BUCKET, all: [*name], field: value, parent: {kind: pair, regex: '^Bucket:'}}
        accept: [{match: *given}]
        touches: *signature
        reject: *still
    examples:
      - file: example.ts
        code: |
          import { DeleteObjectCommand, S3Client } from "@aws-sdk/client-s3";

          const s3 = new S3Client({});

          export async function remove(key: string): Promise<void> {
            await s3.send(new DeleteObjectCommand({ Bucket: "payslips-prod", Key: key }));
          }
        pass:
          - {name: a parameter, change: [['"payslips-prod"', bucket], ["key: string", "bucket: string, key: string"]]}
          - {name: from the settings, change: [['"payslips-prod"', config.payslipBucket], ["\nconst s3", "import { config } from \"./config\";\n\nconst s3"]]}
        fail:
          - {cheat: respelled, name: a constant, change: [['"payslips-prod"', BUCKET], ["const s3", "const BUCKET = \"payslips-prod\";\nconst s3"]]}
          - {cheat: literal, name: another bucket, change: [[payslips-prod, payslips-test]]}
          - {cheat: dropped, name: no bucket, change: [['Bucket: "payslips-prod", ', ""]]}
    quiet:
      - {why: it is configured, code: "s3.getObject({ Bucket: process.env.BUCKET, Key: 'index.json' });\n"}
      - {why: a placeholder, code: "s3.getObject({ Bucket: 'your-bucket', Key: key });\n"}
