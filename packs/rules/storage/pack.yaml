title: File and object storage
imports:
  go: '/service/s3(/|$)|/s3/(transfer)?manager$|minio/minio-go|cloud\.google\.com/go/storage|/azblob(/|$)|gocloud\.dev/blob|aliyun-oss-go-sdk'
  rust: '^(aws_sdk_s3|rusoto_s3|s3|object_store|opendal|minio|google_cloud_storage|azure_storage\w*)\b'
  py: '^((aio)?boto3|(aio)?botocore|s3fs|minio|oss2|storages|smart_open|google\.cloud\.storage|azure\.storage)(\.|$)'
  js: &node '^(aws-sdk|@aws-sdk/(client-s3|lib-storage|s3-[\w-]+)|minio|multer(-s3)?|@google-cloud/storage|@azure/storage-blob|@vercel/blob)(/|$)'
  ts: *node
  java: &jvm '^(software\.amazon\.awssdk\.(services|transfer)\.s3|com\.amazonaws\.services\.s3|aws\.sdk\.kotlin\.services\.s3|io\.minio|com\.google\.cloud\.storage|com\.azure\.storage)\b'
  kotlin: *jvm
  csharp: '^(Amazon\.S3|Azure\.Storage|Google\.Cloud\.Storage|Minio)\b'
  swift: '^(AWSS3|SotoS3|FirebaseStorage|AzureStorageBlob)$'
left_out:
  storage:missing-content-type-validation: Uploads are often checked by middleware or by a later scan, and some stores take any kind of file.
  storage:no-file-size-limit: The limit is usually set on the proxy or in the framework's settings.
  storage:local-filesystem-storage: A local disk is right for one host or a shared volume, and the file doesn't show the deployment.
  storage:missing-presigned-urls: Passing a file through the service is often needed, to authorise or transform it.
  storage:no-multipart-upload: The size of an object doesn't show in the code, and transfer helpers split uploads by themselves.
  storage:missing-orphan-cleanup: Lifecycle rules and scheduled jobs do this out of the file's sight.
  storage:path-traversal-in-filename: Several upload parsers strip directories from a name, depending on their version and options.
  storage:missing-checksum-verification: Current SDKs send and verify checksums by default.
