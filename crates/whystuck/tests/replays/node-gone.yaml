evidence:
  discovery:
    broken: {}
    resources: []
  objects:
  - detail: full
    kind: Pod
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:56Z"
      deletionGracePeriodSeconds: 1
      deletionTimestamp: "2025-01-01T11:59:57Z"
      finalizerManagers: {}
      labels: {}
      name: app
      namespace: node-gone
      uid: 00000002-0000-4000-8000-000000000002
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-8l49w
      hostNetwork: false
      nodeName: spot-7
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - name: kube-api-access-8l49w
    status:
      phase: Pending
question:
  overdue: 2
  topic:
    objects:
    - kind: Pod
      name: app
      namespace: node-gone
time: "2025-01-01T12:00:00.180787449Z"
