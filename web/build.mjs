import fs from "node:fs"; fs.mkdirSync(process.argv[2])
