evidence:
  discovery:
    broken: {}
    resources:
    - deletable: true
      kind: Bucket.operator-crashing.example.com
      namespaced: true
      plural: buckets
      versions:
      - v1
  objects:
  - detail: full
    kind: Pod
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:58:39Z"
      finalizerManagers: {}
      generateName: keeper-7558959bd7-
      labels:
        app: keeper
        pod-template-hash: 7558959bd7
      name: keeper-7558959bd7-xfrqp
      namespace: operator-crashing
      ownerReferences:
      - apiVersion: apps/v1
        blockOwnerDeletion: true
        controller: true
        kind: ReplicaSet
        name: keeper-7558959bd7
        uid: 00000002-0000-4000-8000-000000000002
      uid: 00000003-0000-4000-8000-000000000003
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-4skfs
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: keeper
      terminationGracePeriodSeconds: 1
      volumes:
      - name: kube-api-access-4skfs
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:58:57Z"
        message: ""
        reason: ""
        status: "True"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:58:42Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:58:42Z"
        message: "containers with unready status: [main]"
        reason: ContainersNotReady
        status: "False"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:58:42Z"
        message: "containers with unready status: [main]"
        reason: ContainersNotReady
        status: "False"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:58:41Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://378a6c487eee04a496c67ee72ed8a3782e3d799e5a82750f4155c24c3903bdfb
        image: lab.test/busybox:1
        name: main
        restartCount: 3
        state:
          waiting:
            reason: CrashLoopBackOff
      phase: Running
  - detail: full
    kind: Deployment.apps
    metadata:
      annotations:
        deployment.kubernetes.io/revision: "1"
      creationTimestamp: "2025-01-01T11:58:33Z"
      finalizerManagers: {}
      labels: {}
      name: keeper
      namespace: operator-crashing
      uid: 00000016-0000-4000-8000-000000000016
    spec:
      replicas: 1
      suspend: false
      template:
        metadata:
          labels:
            app: keeper
        spec:
          containers:
          - image: lab.test/busybox:1
            name: main
          hostNetwork: false
          restartPolicy: Always
          serviceAccountName: keeper
          terminationGracePeriodSeconds: 1
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:58:40Z"
        message: Deployment does not have minimum availability.
        reason: MinimumReplicasUnavailable
        status: "False"
        type: Available
      - lastTransitionTime: "2025-01-01T11:58:36Z"
        message: ReplicaSet "keeper-7558959bd7" is progressing.
        reason: ReplicaSetUpdated
        status: "True"
        type: Progressing
      failed: 0
      numberReady: 0
      readyReplicas: 0
  - detail: full
    kind: Bucket.operator-crashing.example.com
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:58:43Z"
      deletionGracePeriodSeconds: 0
      deletionTimestamp: "2025-01-01T11:58:51Z"
      finalizerManagers:
        operator-crashing.example.com/empty: manager
      finalizers:
      - operator-crashing.example.com/empty
      labels: {}
      lastReconciled: "2025-01-01T11:58:43Z"
      name: logs
      namespace: operator-crashing
      uid: 00000019-0000-4000-8000-000000000019
    spec:
      suspend: false
      syncPolicy: {}
    status:
      conditions:
      - message: "delete failed: bucket is not empty"
        reason: ReconcileError
        status: "False"
        type: Synced
  - detail: full
    kind: ClusterRole.rbac.authorization.k8s.io
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:58:03Z"
      finalizerManagers: {}
      labels: {}
      name: operator-crashing
      uid: 00000023-0000-4000-8000-000000000023
    rules:
    - apiGroups:
      - operator-crashing.example.com
      resources:
      - buckets
      - buckets/finalizers
      verbs:
      - update
  - detail: full
    kind: ClusterRoleBinding.rbac.authorization.k8s.io
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:58:17Z"
      finalizerManagers: {}
      labels: {}
      name: operator-crashing
      uid: 00000090-0000-4000-8000-000000000090
    roleRef:
      kind: ClusterRole
      name: operator-crashing
    subjects:
    - kind: ServiceAccount
      name: keeper
      namespace: operator-crashing
question:
  overdue: 2
  topic:
    objects:
    - kind: Bucket.operator-crashing.example.com
      name: logs
      namespace: operator-crashing
time: "2025-01-01T12:00:00.396539444Z"
