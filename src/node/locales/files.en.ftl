file-error = { $code ->
        [ENOENT] There is no such file or folder.
        [ENOTDIR] There is no such file or folder.
        [EISDIR] This is a folder, not a file.
        [EACCES] Permission is denied.
        [EPERM] Permission is denied.
        [EROFS] The disk is read-only.
        [ENOSPC] The disk is full.
        [EDQUOT] Your share of the disk is full.
        [EFBIG] The disk does not take a file this large.
        [ELOOP] This link leads back to itself.
        [ENAMETOOLONG] The name is too long.
       *[other] The system refused the operation ({ $code }).
    }
file-not-chosen = { $path }: The studio opens only files that you chose.
file-bad-name = “{ $name }” cannot be the name of a file in the folder.
file-is-link = “{ $name }” is a link that may lead out of the folder, so nothing was written.
file-is-project = This is a Gridwright project, and it would be lost. Nothing was written; choose another name.
file-is-input = This file was read as an input, and what it holds would be lost. Nothing was written; choose another name.
file-written-twice = Two outputs would go to this one file. Nothing was written; give each a name of its own.
